//! Numbers as the reader's locale writes them.

use std::cell::{LazyCell, RefCell};

use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::JsValue;

use super::track_language;

/// The browser takes milliseconds to create a number format, so each is created on first use.
type Lazy<T> = LazyCell<T, Box<dyn FnOnce() -> T>>;

struct Formats {
    plain: Lazy<Function>,
    compact: Lazy<Function>,
    two_digits: Lazy<Function>,
    plurals: Lazy<PluralRules>,
}

impl Formats {
    fn new(locale: &str) -> Self {
        let locales = Array::of1(&locale.into());
        let number_format = |option: &str, value: JsValue| {
            let locales = locales.clone();
            let options = Object::new();
            _ = Reflect::set(&options, &option.into(), &value);
            Lazy::new(Box::new(move || NumberFormat::new(&locales, &options).format()))
        };
        Self {
            plain: number_format("notation", "standard".into()),
            compact: number_format("notation", "compact".into()),
            two_digits: number_format("maximumSignificantDigits", 2.into()),
            plurals: Lazy::new(Box::new(move || PluralRules::new(&locales, &Object::new()))),
        }
    }
}

thread_local! {
    static FORMATS: RefCell<Formats> = RefCell::new(Formats::new("en"));
}

pub fn set_locale(locale: &str) {
    FORMATS.set(Formats::new(locale));
}

fn format(choose: fn(&Formats) -> &Function, number: JsValue) -> String {
    track_language();
    let text = FORMATS.with_borrow(|formats| choose(formats).call1(&JsValue::NULL, &number));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A count in its shortest form: `71M`.
pub fn compact(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format(|formats| &formats.compact, count.into()) }
}

/// An exact count: `4,112`.
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format(|formats| &formats.plain, count.into()) }
}

/// A figure rounded to two digits: `0.5`, `16,000,000`, `1.2 × 10¹⁵`.
pub fn about(figure: f64) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if figure < 1e12 {
        return format(|formats| &formats.two_digits, figure.into());
    }
    let exponent = figure.log10().floor();
    let raised: String =
        (exponent as u32).to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
    format!("{} × 10{raised}", about(figure / 10f64.powf(exponent)))
}

/// A figure rounded to a tenth: `4.1`.
pub fn to_a_tenth(figure: f64) -> String {
    format(|formats| &formats.plain, ((10.0 * figure).round() / 10.0).into())
}

/// A rough length of time, in the unit that suits it.
pub fn duration(seconds: f64) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.0 * DAY;
    let count = |unit: f64| ((seconds / unit).round() as u64).max(1);
    if seconds < 1.5 * MINUTE {
        t!(seconds, count = count(1.0))
    } else if seconds < 1.5 * HOUR {
        t!(minutes, count = count(MINUTE))
    } else if seconds < 2.0 * DAY {
        t!(hours, count = count(HOUR))
    } else if seconds < 2.0 * YEAR {
        t!(days, count = count(DAY))
    } else {
        t!(years, figure = about(seconds / YEAR))
    }
}

/// A size, rounded up to a tenth of its unit.
pub fn file_size(bytes: u64) -> String {
    let in_units_of = |unit: u64| {
        let tenths = (10 * bytes).div_ceil(unit);
        format(|formats| &formats.plain, (tenths as f64 / 10.0).into())
    };
    match bytes {
        ..1000 => t!(bytes, count = bytes),
        1000..1_000_000 => t!(kilobytes, figure = in_units_of(1000)),
        _ => t!(megabytes, figure = in_units_of(1_000_000)),
    }
}

/// Picks a plural from forms such as `one:queen|queens`: the one labelled with the count's CLDR category, or the last.
pub fn plural_form(count: u64, forms: &str) -> &str {
    let category = FORMATS.with_borrow(|formats| String::from(formats.plurals.select(count as f64)));
    let labelled = forms.split('|').find_map(|form| form.strip_prefix(&category)?.strip_prefix(':'));
    labelled.or(forms.rsplit('|').next()).unwrap_or_default()
}
