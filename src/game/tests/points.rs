//! Tests of how points are written and parsed.

use crate::game::{Point, Size};
use crate::testing::point;

#[test]
fn upper_case_is_accepted_and_column_i_is_not_skipped() {
    assert_eq!(point("I9"), Point::new(8, 8));
}

#[test]
fn every_point_parses_back_from_its_name() {
    for point in Size::new(Size::MAX).unwrap().points() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
}

#[test]
fn malformed_points_are_rejected() {
    for text in ["", "h", "8", "h0", "h+8", "h-1", "h999", "五8", "hh8"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}
