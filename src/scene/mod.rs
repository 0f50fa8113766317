//! The state that is saved, linked and embedded.

mod details;
mod error;
mod experiment;
mod link;
mod pack;
mod source;
mod typing;
mod value;

pub use details::{CurveKind, Details, SidePanel, Tab, View};
pub use error::{Expected, SceneError};
pub use experiment::{Factor, Measure, Results};
pub use link::{VERSION, attribute_names, check_version};
pub use source::Source;
pub use value::Value;

use crate::data::Dataset;
use crate::data::generate::{self, Generated, Generator, Setting};
use crate::data::read::excerpt;
use crate::train::{Options, Settings};
use typing::Field;
use value::Quotes;

/// The data, the options, the moment and the view. It holds only what was set.
///
/// ```
/// use perceptron_lab::scene::{Scene, Value};
///
/// let mut scene = Scene::from_link("https://example.org/lab/#algorithm=pocket&data=noisy&v=1")?;
/// scene.set("maxUpdates", Value::Number(50.0))?;
/// assert_eq!(scene.to_link()?, "#data=noisy&algorithm=pocket&max-updates=50&v=1");
/// # Ok::<(), perceptron_lab::scene::SceneError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The separable set by default.
    pub data: Option<Source>,
    pub test: Option<Dataset>,
    /// Fields of [`Options`] and [`Details`], each of its right kind, in the order of `field_names`.
    fields: Vec<Field>,
}

/// The names of the fields that are not data, as JavaScript spells them.
fn field_names() -> impl Iterator<Item = &'static str> {
    [typing::names::<Options>(), typing::names::<Details>()].concat().into_iter()
}

/// Gives written text its field's kind, and refuses a value that the field does not take.
fn settle(name: &str, value: Value) -> Result<Field, Expected> {
    let mut fields = [(name.to_owned(), value)];
    typing::read::<Options>(&mut fields)?;
    let in_range = typing::read::<Details>(&mut fields)?.is_in_range();
    let [field] = fields;
    in_range.then_some(field).ok_or(Expected::Other)
}

impl Scene {
    /// Sets a field by its JavaScript name. `data` takes a name here, and clears the generator's
    /// settings, which are fields too.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), SceneError> {
        self.set_spelt(name, name, value)
    }

    /// Every field that is set, apart from `data` and `test`.
    pub fn fields(&self) -> &[(String, Value)] {
        &self.fields
    }

    /// The options, with the built-in data's own limit where they set none.
    pub fn options(&self) -> Options {
        let mut options: Options = self.read();
        if options.max_updates.is_none() && options.max_passes.is_none() {
            options.max_updates = self.generator().and_then(|data| data.max_updates()).map(f64::from);
        }
        options
    }

    pub fn details(&self) -> Details {
        self.read()
    }

    /// Generates the rows, or takes the scene's own, and makes the test set.
    pub fn into_data(self) -> Result<Generated, SceneError> {
        let (details, generator) = (self.details(), self.generator());
        let seed = details.data_seed();
        let mut made = match (generator, self.data) {
            (Some(generator), _) => generate::generate(&generator, seed)?,
            (_, Some(Source::Rows(train))) => Generated { train, test: None, target: None },
            (_, Some(Source::Real(name))) => return Err(not_loaded(name)),
            _ => return Err(not_loaded(&details.src.or(details.file).unwrap_or_default())),
        };
        made.test = self.test.or(made.test);
        if let Some(fraction) = details.split {
            if made.test.is_some() {
                return Err(SceneError::TwoTestSets);
            }
            let (train, test) = generate::split(&made.train, fraction, seed)?;
            (made.train, made.test) = (train, Some(test));
        }
        Ok(made)
    }

    /// Refuses fields that make no sense together. It needs no rows.
    pub fn check(&self) -> Result<(), SceneError> {
        self.generator().as_ref().map(Generator::check).transpose()?;
        self.meaning().map(drop)
    }

    /// The generator in use. There is none where the rows are given, or come from elsewhere.
    fn generator(&self) -> Option<Generator> {
        let is_set = |wanted: &str| self.fields.iter().any(|(name, _)| name == wanted);
        match self.data {
            _ if is_set("src") => None,
            Some(Source::Generator(generator)) => Some(generator),
            None if !is_set("file") && !is_set("fileId") => Some(Generator::default()),
            _ => None,
        }
    }

    /// What the fields come to, once the course and the defaults are filled in.
    fn meaning(&self) -> Result<(Settings, Details), SceneError> {
        Ok((self.options().resolve()?, self.details().resolved()))
    }

    /// Drops each field that changes nothing. Defaults depend on other fields, so it tries them.
    fn drop_defaults(&mut self) {
        let generator = self.generator().map(Generator::without_defaults);
        let was_generator = self.data.take_if(|data| matches!(data, Source::Generator(_))).is_some();
        if was_generator && self.generator() != generator {
            self.data = generator.map(Source::Generator);
        }
        let (meaning, details) = (self.meaning(), self.details());
        for at in (0..self.fields.len()).rev() {
            let field = self.fields.remove(at);
            if self.meaning() != meaning || details.experiment_needs(&field.0) {
                self.fields.insert(at, field);
            }
        }
    }

    fn read<T: serde::de::DeserializeOwned + Default>(&self) -> T {
        // Each field was checked when it was set.
        typing::read(&mut self.fields.clone()).unwrap_or_default()
    }

    /// `spelt` is the name as the user wrote it, for errors.
    fn set_spelt(&mut self, name: &str, spelt: &str, mut value: Value) -> Result<(), SceneError> {
        let shown = value.write(Quotes::Without);
        let bad = |expected| SceneError::BadField { field: spelt.into(), value: excerpt(&shown), expected };
        if name == "data" {
            self.data = Some(value.text().and_then(Source::named).map_err(bad)?);
        } else if let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.as_str() == name) {
            let generator =
                self.generator().ok_or_else(|| SceneError::NotGenerated { field: spelt.into() })?;
            self.data = Some(Source::Generator(generator.with(setting, value.number().map_err(bad)?)));
        } else if field_names().any(|known| known == name) {
            self.insert(settle(name, value).map_err(bad)?);
        } else {
            return Err(SceneError::UnknownField { field: excerpt(spelt) });
        }
        Ok(())
    }

    fn insert(&mut self, field: Field) {
        let rank = |name: &str| field_names().position(|known| known == name);
        self.remove(&field.0);
        let at = self.fields.partition_point(|(name, _)| rank(name) < rank(&field.0));
        self.fields.insert(at, field);
    }

    fn remove(&mut self, unwanted: &str) {
        self.fields.retain(|(name, _)| name != unwanted);
    }
}

fn not_loaded(name: &str) -> SceneError {
    SceneError::DataNotLoaded { source_name: name.into() }
}
