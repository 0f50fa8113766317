use perceptron_lab::internals::{Random, Stream};
use perceptron_lab::scene::{Scene, SceneError, Value, attribute_names};

use crate::{random_rows, with_rows};

fn own_link() -> String {
    let rows = |count| random_rows(count, 2, |random| random.between(-30.0, 30.0).round() / 10.0);
    let mut scene = with_rows(rows(12));
    scene.test = Some(rows(3));
    scene.set("heading", Value::Text("感知机".into())).unwrap();
    scene.set("update", Value::Number(12.0)).unwrap();
    scene.to_link().unwrap()
}

#[test]
fn a_link_with_rows_says_so_wherever_it_is_cut() {
    let link = own_link();
    let rows_end = link.len() - "&v=1".len();
    for end in "#data=own".len()..rows_end {
        assert_eq!(Scene::from_link(&link[..end]), Err(SceneError::CutLink), "{}", &link[..end]);
    }
    assert_eq!(Scene::from_link(&link[..rows_end]), Scene::from_link(&link));
    assert_eq!(Scene::from_link(&link[..link.len() - 1]), Err(SceneError::CutLink));
}

#[test]
fn any_changed_or_lost_letter_of_the_rows_is_noticed() {
    let link = own_link();
    for at in link.find("rows=").unwrap() + "rows=".len()..link.len() - "&v=1".len() {
        for other in ["", "0", "a", "Z", "z", "-", "中"] {
            let damaged = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(
                damaged == link || Scene::from_link(&damaged) == Err(SceneError::DamagedLink),
                "{damaged}"
            );
        }
    }
}

#[test]
fn a_link_made_of_random_pieces_is_refused_or_comes_back_the_same() {
    let values = [
        "",
        "0",
        "1",
        "2",
        "-1",
        "0.5",
        "1e308",
        "1e999",
        "4294967296",
        "1,2",
        "1,2,3,4",
        ",",
        "\"",
        "\"a,b\"",
        "%",
        "%ff",
        "true",
        "own",
        "xor",
        "iris",
        "blobs",
        "pocket",
        "manual",
        "ntu",
        "中",
        "#",
        "=",
    ];
    let (names, random) = (attribute_names(), &mut Random::new(1, Stream::Data));
    let mut accepted = 0;
    for _ in 0..20_000 {
        let pairs = 1 + random.below(3);
        let mut pair =
            |_| format!("{}={}&", names[random.below(names.len())], values[random.below(values.len())]);
        let link: String = (0..pairs).map(&mut pair).collect();
        let Ok(scene) = Scene::from_link(&link) else { continue };
        let again = Scene::from_link(&scene.clone().to_link().unwrap()).unwrap();
        assert_eq!(again.effective_options().resolve(), scene.effective_options().resolve(), "{link}");
        assert_eq!(again.into_data(), scene.into_data(), "{link}");
        accepted += 1;
    }
    assert!(accepted > 1000, "{accepted}");
}
