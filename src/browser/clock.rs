use crate::engine::Date;
use js_sys::Intl::{DateTimeFormat, Locale};
use js_sys::{Array, Function, JSON};
use wasm_bindgen::{JsCast, JsValue};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page began to load, on the clock that events are stamped with.
pub fn since_page_load() -> f64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0.0, |it| it.now())
}

/// The date on the local calendar at `moment`, in milliseconds since 1970.
pub fn local_date(moment: u64) -> Date {
    let time = js_sys::Date::new(&(moment as f64).into());
    Date::new(time.get_full_year(), time.get_month() + 1, time.get_date()).unwrap_or(Date::FIRST)
}

/// The minutes from `moment` to the next local midnight, rounded up.
pub fn minutes_to_midnight(moment: u64) -> u32 {
    let midnight = js_sys::Date::new(&(moment as f64).into());
    midnight.set_hours(24);
    let since_the_hour = midnight.get_minutes();
    (((midnight.get_time() - moment as f64) / 60_000.0) as u32).saturating_sub(since_the_hour)
}

/// The day of the week of `date`, from 0 for Monday.
pub fn weekday(date: Date) -> u32 {
    (js_sys::Date::new(&start_of(date).into()).get_utc_day() + 6) % 7
}

/// The day on which the user's week starts, from 0 for Monday. Not every browser can tell.
pub fn first_weekday() -> u32 {
    let language = web_sys::window().and_then(|window| window.navigator().language());
    let week = language.and_then(|it| Locale::new(&it).ok()?.get_week_info().ok());
    week.map_or(0, |week| u32::from(week.first_day()).saturating_sub(1))
}

fn start_of(date: Date) -> f64 {
    js_sys::Date::parse(&date.to_string())
}

// These write dates as the browser's language does; the examples below are British.
// They are cached, because they are slow to create.
thread_local! {
    static DAY: Function = formatter(r#"{"dateStyle":"medium","timeZone":"UTC"}"#);
    static WEEKDAY: Function = formatter(r#"{"weekday":"long","day":"numeric","month":"long","timeZone":"UTC"}"#);
    static MONTH: Function = formatter(r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#);
    static MOMENT: Function = formatter(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
}

/// The date in the form "25 Dec 2026".
pub fn day_name(date: Date) -> String {
    DAY.with(|formatter| format(formatter, start_of(date)))
}

/// The date in the form "Friday 25 December".
pub fn weekday_name(date: Date) -> String {
    WEEKDAY.with(|formatter| format(formatter, start_of(date)))
}

/// The month in the form "December 2026".
pub fn month_name(date: Date) -> String {
    MONTH.with(|formatter| format(formatter, start_of(date)))
}

/// The local date and time in the form "25 Dec 2026, 09:05".
pub fn moment_name(moment: u64) -> String {
    MOMENT.with(|formatter| format(formatter, moment as f64))
}

fn formatter(options: &str) -> Function {
    let options = JSON::parse(options).unwrap_or_default();
    DateTimeFormat::new(&Array::new(), options.unchecked_ref()).format()
}

fn format(formatter: &Function, moment: f64) -> String {
    let text = formatter.call1(&JsValue::NULL, &moment.into());
    text.ok().and_then(|it| it.as_string()).unwrap_or_default()
}
