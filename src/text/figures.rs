//! Numbers as the reader's locale writes them.

use std::cell::RefCell;

use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::JsValue;

struct Formats {
    plain: Function,
    compact: Function,
    plurals: PluralRules,
}

thread_local! {
    static FORMATS: RefCell<Option<Formats>> = const { RefCell::new(None) };
}

pub fn follow_locale() {
    FORMATS.set(None);
}

fn with_formats(act: impl FnOnce(&Formats) -> String) -> String {
    let build = || {
        let (locales, compact) = (Array::of1(&t!(locale).into()), Object::new());
        _ = Reflect::set(&compact, &"notation".into(), &"compact".into());
        Formats {
            plain: NumberFormat::new(&locales, &Object::new()).format(),
            compact: NumberFormat::new(&locales, &compact).format(),
            plurals: PluralRules::new(&locales, &Object::new()),
        }
    };
    FORMATS.with_borrow_mut(|formats| act(formats.get_or_insert_with(build)))
}

fn format(number: JsValue) -> String {
    with_formats(|formats| apply(&formats.plain, number))
}

fn apply(format: &Function, number: JsValue) -> String {
    format.call1(&JsValue::NULL, &number).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A count in the least room: `71M`.
pub fn compact(count: u64) -> String {
    if count < 1000 { count.to_string() } else { with_formats(|formats| apply(&formats.compact, count.into())) }
}

/// An exact count: `4,112`.
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format(count.into()) }
}

/// A figure rounded to two digits: `0.5`, `16,000,000`, `1.2 × 10¹⁵`.
pub fn about(figure: f64) -> String {
    let exponent = if figure > 0.0 { figure.log10().floor() as i32 } else { 0 };
    let digits = (figure / 10f64.powi(exponent - 1)).round();
    if exponent < 12 {
        return format((digits * 10f64.powi(exponent - 1)).into());
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    format!(
        "{} × 10{}",
        format((digits / 10.0).into()),
        exponent.to_string().bytes().filter_map(raised).collect::<String>()
    )
}

/// A rough length of time, in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.0 * DAY;
    let count = |unit: f64| ((seconds / unit).round() as u64).max(1);
    match seconds {
        s if s < 1.5 * MINUTE => t!(seconds, count = count(1.0)),
        s if s < 1.5 * HOUR => t!(minutes, count = count(MINUTE)),
        s if s < 2.0 * DAY => t!(hours, count = count(HOUR)),
        s if s < 2.0 * YEAR => t!(days, count = count(DAY)),
        _ => t!(years, figure = about(seconds / YEAR)),
    }
}

pub fn file_size(bytes: u64) -> String {
    let tenths = |unit: u64| format((((10 * bytes).div_ceil(unit)) as f64 / 10.0).into());
    match bytes {
        ..1000 => t!(bytes, count = bytes),
        1000..1_000_000 => t!(kilobytes, figure = tenths(1000)),
        _ => t!(megabytes, figure = tenths(1_000_000)),
    }
}

/// Picks from `one:queen|queens`: the form labelled with the count's CLDR category, or else the last.
pub fn plural_form(count: u64, forms: &str) -> &str {
    let label = format!("{}:", with_formats(|formats| formats.plurals.select(count as f64).into()));
    let labelled = forms.split('|').find_map(|form| form.strip_prefix(&label));
    labelled.or(forms.rsplit('|').next()).unwrap_or_default()
}
