use crate::engine::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since `moment`, or none if the clock has been put back.
pub fn since(moment: u64) -> u64 {
    now().saturating_sub(moment)
}

/// The date, hour and minute on the local calendar at `moment`, in milliseconds since 1970.
pub fn local(moment: u64) -> (Date, u32, u32) {
    let time = js_sys::Date::new(&(moment as f64).into());
    let date = Date::new(time.get_full_year(), time.get_month() + 1, time.get_date());
    (
        date.unwrap_or(Date::FIRST),
        time.get_hours(),
        time.get_minutes(),
    )
}
