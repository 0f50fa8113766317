use perceptron_lab::scene::{Scene, SceneError, Value};

fn read(attributes: &[(&str, &str)]) -> Result<Scene, SceneError> {
    let owned: Vec<_> = attributes.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Scene::from_attributes(&owned)
}

fn link(attributes: &[(&str, &str)]) -> String {
    read(attributes).unwrap().to_link().unwrap()
}

#[test]
fn attributes_override_the_scene_wherever_they_stand() {
    let attributes = [("update", "12"), ("scene", "#data=noisy&n=30&update=3&seed=5&v=1"), ("v", "1")];
    assert_eq!(link(&attributes), "#data=noisy&n=30&seed=5&update=12&v=1");
}

#[test]
fn other_data_replace_the_scenes_source_whole() {
    assert_eq!(link(&[("scene", "data=noisy&n=30"), ("data", "and")]), "#data=and&v=1");
    assert_eq!(link(&[("scene", "src=a.csv"), ("data", "and")]), "#data=and&v=1");
    assert_eq!(link(&[("scene", "data=noisy&n=30"), ("src", "a.csv")]), "#src=a.csv&v=1");
}

#[test]
fn an_attribute_can_mend_a_conflict_in_the_scene() {
    let scene = ("scene", "algorithm=pocket&streak=5");
    assert!(read(&[scene]).is_err());
    assert!(read(&[scene, ("order", "cyclic")]).is_ok());
}

#[test]
fn text_is_taken_as_it_stands() {
    let heading = r#"100% of "w + y·x", \eta"#;
    assert_eq!(read(&[("heading", heading)]).unwrap().get("heading"), Some(Value::Text(heading.into())));
    assert_eq!(link(&[("start", " 1, +2 ,3"), ("standardize", "")]), "#standardize=true&start=1,2,3&v=1");
}

#[test]
fn a_newer_version_is_refused() {
    assert_eq!(
        read(&[("data", "spiral"), ("v", "3")]),
        Err(SceneError::NewerVersion { version: "3".into() })
    );
}
