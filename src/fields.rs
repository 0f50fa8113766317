//! Structs of optional fields that links and JavaScript reach by name.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

/// Declares such a struct from one list, in which each field has its JavaScript name and its type.
macro_rules! named_fields {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $struct:ident {
            $($(#[$note:meta])* $field:ident $name:literal: $type:ty,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
        $visibility struct $struct {
            $(
                $(#[$note])*
                #[serde(rename = $name, default)]
                pub $field: Option<$type>,
            )*
        }

        impl $struct {
            /// Every field's name, as in JavaScript.
            pub const NAMES: &[&str] = &[$($name),*];

            /// Sets the field called `name`, if there is one, to what `value` holds.
            pub(crate) fn read<'de, D: serde::Deserializer<'de>>(&mut self, name: &str, value: D) -> Result<(), D::Error> {
                match name {
                    $($name => $crate::fields::read_into(&mut self.$field, value),)*
                    _ => Ok(()),
                }
            }

            /// The field called `name`, if it is set.
            pub(crate) fn get<V>(&self, name: &str) -> Option<V>
            where
                $(V: for<'a> From<&'a $type>,)*
            {
                match name {
                    $($name => $crate::fields::converted(&self.$field),)*
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use named_fields;

// These two are not inlined, so that the page downloads one copy for each type and not for each field.
#[inline(never)]
pub fn read_into<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: &mut T,
    value: D,
) -> Result<(), D::Error> {
    *field = T::deserialize(value)?;
    Ok(())
}

#[inline(never)]
pub fn converted<T, V: for<'a> From<&'a T>>(field: &Option<T>) -> Option<V> {
    field.as_ref().map(V::from)
}

/// The name under which a choice, such as an order, appears in links and in JavaScript.
pub fn name_of(choice: impl Serialize) -> String {
    struct Name<T>(T);

    impl<T: Serialize> fmt::Display for Name<T> {
        fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            self.0.serialize(formatter)
        }
    }

    format!("{}", Name(choice))
}
