//! `wuzi bench` measures frames.

use serde_json::Value;

use crate::harness::wuzi;

#[test]
#[ignore = "slow"]
fn it_reports_each_size_and_a_hover_frame_shapes_and_creates_nothing() {
    let report = wuzi("bench --json --rounds 2").json();
    assert!(report["adapter"].is_string());

    let frames = report["frames"].as_array().unwrap();
    let sizes: Vec<&Value> = frames.iter().map(|frame| &frame["size"]).collect();
    assert_eq!(sizes, ["1280x720", "1920x1080", "3840x2160"]);

    for frame in frames {
        check_measurements(frame);
    }
}

fn check_measurements(frame: &Value) {
    let number = |key: &str| frame[key].as_f64().unwrap();

    for key in [
        "floor_ms",
        "hover_ms",
        "place_ms",
        "win_ms",
        "worst_ms",
        "hover_p99_ms",
        "hover_build_ms",
    ] {
        assert!(number(key) > 0.0, "{key}");
    }

    // A hover frame changes the picture, but finds all that it needs in the caches.
    assert!(number("hover_draw_calls") > 1.0);
    assert_eq!(number("hover_texts_shaped"), 0.0);
    assert_eq!(number("hover_gpu_objects_created"), 0.0);

    // The worst frame finds nothing in them, so it shapes the number of each of its 225 stones.
    assert!(number("worst_texts_shaped") > 225.0);
    assert!(number("worst_gpu_objects_created") > 0.0);
}
