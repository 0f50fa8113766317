//! Reads a [`Value`] as a field's own type, through serde. So links need no list of the fields' kinds.

use std::fmt::Display;

use serde::de::value::SeqDeserializer;
use serde::de::{self, Deserializer, IntoDeserializer, Unexpected, Visitor};
use serde::forward_to_deserialize_any;

use super::{Expected, Value};

// Each method gives the value as one kind, reading written text as that kind first.
impl Value {
    fn settle(&mut self, read: fn(&str) -> Option<Self>) -> &mut Self {
        if let Self::Written(text) = self
            && let Some(value) = read(text)
        {
            *self = value;
        }
        self
    }

    fn flag(&mut self) -> Result<bool, Expected> {
        // As in HTML, the bare name switches a flag on.
        match self.settle(|text| if text.is_empty() { Some(true) } else { text.parse().ok() }.map(Self::Flag))
        {
            Self::Flag(flag) => Ok(*flag),
            _ => Err(Expected::Flag),
        }
    }

    pub(super) fn number(&mut self) -> Result<f64, Expected> {
        match self.settle(|text| text.trim().parse().ok().map(Self::Number)) {
            Self::Number(number) if number.is_finite() => Ok(*number),
            _ => Err(Expected::Number),
        }
    }

    fn whole_number(&mut self) -> Result<u32, Expected> {
        let number = self.number().ok().filter(|&number| f64::from(number as u32) == number);
        number.map(|number| number as u32).ok_or(Expected::WholeNumber)
    }

    pub(super) fn text(&mut self) -> Result<&str, Expected> {
        match self.settle(|text| Some(Self::Text(text.into()))) {
            Self::Text(text) => Ok(text),
            _ => Err(Expected::Text),
        }
    }

    fn list(&mut self) -> Result<&mut [Self], Expected> {
        match self.settle(|text| Some(Self::List(Self::read_list(text)))) {
            Self::List(items) => Ok(items),
            _ => Err(Expected::List),
        }
    }
}

impl<'de> Deserializer<'de> for &mut Value {
    type Error = Expected;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        match self.settle(|text| Some(Value::read_any(text))) {
            Value::Flag(flag) => visitor.visit_bool(*flag),
            Value::Text(text) | Value::Written(text) => visitor.visit_str(text),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Number(_) => match self.whole_number() {
                Ok(whole) => visitor.visit_u64(whole.into()),
                Err(_) => self.deserialize_f64(visitor),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_bool(self.flag()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_u32(self.whole_number()?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_u64(self.whole_number()?.into())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Expected> {
        SeqDeserializer::new(self.list()?.iter_mut()).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Expected> {
        if self.list()?.len() != length {
            return Err(Expected::Items { length });
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Expected> {
        visitor.visit_enum(
            self.text().map_err(|_| Expected::Choice { choices: choices.into() })?.into_deserializer(),
        )
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct map
        struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Expected> for &mut Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Serde's own sentences speak of Rust types and cannot be translated, so they are dropped.
impl de::Error for Expected {
    fn custom<T: Display>(_: T) -> Self {
        Self::Other
    }

    fn invalid_type(_: Unexpected, _: &dyn de::Expected) -> Self {
        Self::Other
    }

    fn unknown_variant(_: &str, choices: &'static [&'static str]) -> Self {
        Self::Choice { choices: choices.into() }
    }
}
