//! Values and errors, across the boundary.

use std::fmt::Display;

use js_sys::{Object, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// An argument whose JavaScript type is wrong.
#[derive(Debug, Serialize, thiserror::Error, tsify::Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ArgumentError {
    #[error("{name} is not valid: {reason}.")]
    BadArgument { name: String, reason: String },
}

pub fn to_js<T: Serialize>(value: &T) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_throw()
}

/// [`to_js`], with `null` for a `None` that is not skipped.
pub fn to_js_with_nulls<T: Serialize>(value: &T) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|error| wrong_type(name, error))
}

pub fn wrong_type(name: &str, error: serde_wasm_bindgen::Error) -> JsValue {
    let error: js_sys::Error = JsValue::from(error).unchecked_into();
    bad_argument(name, &String::from(error.message()))
}

pub fn bad_argument(name: &str, reason: &str) -> JsValue {
    throw(ArgumentError::BadArgument { name: name.into(), reason: reason.into() })
}

/// A JavaScript `Error` with the English message, and the code and the facts as its properties.
pub fn throw<E: Serialize + Display>(error: E) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    Object::assign(&thrown, to_js(&error).unchecked_ref::<Object>());
    thrown.into()
}

/// A property, or `undefined` where `object` is not an object.
pub fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

/// The names of an object's own properties.
pub fn keys(object: &JsValue) -> Vec<String> {
    Object::keys(object.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).collect()
}

pub fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    Reflect::set(object, &key.into(), &value.into()).unwrap_throw();
}
