//! What the game asks of the page that it runs in, and what it hears from it.
//!
//! Nothing here waits. The clipboard, full screen and the file dialog work only for a
//! few seconds after a click, a tap or a key; otherwise an [`Event::Refused`] follows.

use std::cell::RefCell;

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// What follows the `#` in the page's address, percent-decoded.
    pub fn link() -> Option<String>;

    /// The address of this page that opens `code`.
    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(code: &str) -> String;

    /// Hands a file to the browser to save.
    pub fn download(name: &str, bytes: &[u8]);

    /// Opens the file dialog. An [`Event::File`] follows, or nothing if it is cancelled.
    #[wasm_bindgen(js_name = askForFile)]
    pub fn ask_for_file();

    /// Puts text on the clipboard.
    pub fn copy(text: &str);

    /// Puts a picture on the clipboard.
    #[wasm_bindgen(js_name = copyPng)]
    pub fn copy_png(png: &[u8]);

    /// Enters or leaves full screen. An [`Event::FullScreen`] says what came of it.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);

    /// Whether the tab is out of sight.
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;

    /// Whether the player's system asks for less motion.
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    /// Whether shortcuts are pressed with Cmd.
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;

    /// Whether the main pointer is a finger.
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;

    /// Whether the page's address has `?NAME`.
    #[wasm_bindgen(js_name = hasFlag)]
    pub fn has_flag(name: &str) -> bool;

    /// Takes the loader away, once there is a frame to show.
    pub fn ready();

    /// Covers the game with the reason why it cannot go on, and a button that reloads it.
    pub fn fail(message: &str);

    /// Sets the canvas's attribute `data-KEY`, for tests and assistive tools. A `notice` is read aloud.
    pub fn report(key: &str, value: &str);

    /// Names the tab.
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);

    #[wasm_bindgen(js_name = onLeaving)]
    fn on_leaving(callback: JsValue);

    type PageEvent;

    #[wasm_bindgen(js_name = nextEvent)]
    fn next_page_event() -> Option<PageEvent>;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &PageEvent) -> String;

    #[wasm_bindgen(method, getter)]
    fn text(this: &PageEvent) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageEvent) -> Vec<u8>;
}

/// Something that happened to the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A file was picked or dropped.
    File { name: String, bytes: Vec<u8> },
    /// Something could not be done, for a reason that the player should be told.
    Refused(String),
    /// The address changed to another [`link`].
    Link(String),
    /// The tab went out of sight, and may close with no further frame.
    Hidden,
    /// The tab came back.
    Shown,
    /// Whether the page now fills the screen.
    FullScreen(bool),
}

/// The oldest event that has not been taken.
pub fn next_event() -> Option<Event> {
    let event = next_page_event()?;
    Some(match event.kind().as_str() {
        "file" => Event::File {
            name: event.text(),
            bytes: event.bytes(),
        },
        "refused" => Event::Refused(event.text()),
        "link" => Event::Link(event.text()),
        "hidden" => Event::Hidden,
        "shown" => Event::Shown,
        "full-screen" => Event::FullScreen(true),
        "windowed" => Event::FullScreen(false),
        other => unreachable!("the page sends no event named {other}"),
    })
}

/// Runs `work`, in place of any earlier work, whenever the tab is hidden or closed. No frame need follow.
pub fn before_leaving(work: impl Fn() + 'static) {
    thread_local!(static LATEST: RefCell<Option<Box<dyn Fn()>>> = RefCell::default());
    if LATEST.replace(Some(Box::new(work))).is_none() {
        let run = || LATEST.with_borrow(|latest| latest.iter().for_each(|work| work()));
        on_leaving(Closure::<dyn Fn()>::new(run).into_js_value());
    }
}

/// Makes a panic [`fail`] the page, which would otherwise freeze without a word.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        fail(&format!(
            "Darkways has stopped because of a fault of its own. What it had saved is safe.\n\n{panic}"
        ));
    }));
}
