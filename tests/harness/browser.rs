use std::fs;

use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Driver, patiently, repository};

#[derive(Clone, Copy)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub touch: bool,
}

pub const DESKTOP: Device = Device { width: 1280, height: 800, touch: false };
pub const PHONE: Device = Device { width: 360, height: 640, touch: true };

/// A browser, Chromium unless said otherwise, with a profile of its own. Every method waits for what it needs, and fails the test
/// with the page's text and a screenshot in `target/` if that never comes.
pub struct Browser {
    client: Client,
    runtime: Runtime,
    session_url: String,
    driver: Driver,
}

impl Browser {
    pub fn open(device: Device) -> Self {
        Self::with_preferences(device, json!({}))
    }

    /// `preferences` are Chromium's, such as the one that blocks cookies and storage.
    pub fn with_preferences(device: Device, preferences: Value) -> Self {
        Self::through(Driver::chromium(device, preferences))
    }

    pub fn through(driver: Driver) -> Self {
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(driver.capabilities.as_object().unwrap().clone());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let client = runtime.block_on(builder.connect(&driver.url)).expect("the browser starts");
        let session = runtime.block_on(client.session_id()).unwrap().unwrap();
        Self { client, runtime, session_url: format!("{}/session/{session}", driver.url), driver }
    }

    pub fn go(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    pub fn url(&self) -> String {
        self.runtime.block_on(self.client.current_url()).unwrap().into()
    }

    /// Runs the body of a function in the page. A promise that it returns is awaited.
    pub fn eval(&self, script: &str) -> Value {
        self.runtime.block_on(self.client.execute(script, vec![])).unwrap()
    }

    /// Sends a DevTools command, for what WebDriver lacks: going offline, dark mode, touch.
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        let request = ureq::post(format!("{}/goog/cdp/execute", self.session_url));
        let mut reply =
            request.send(json!({ "cmd": command, "params": params }).to_string()).unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
    }

    /// Runs a script at the start of every page that is loaded from now on.
    pub fn before_each_page(&self, script: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// The text that the page shows.
    pub fn text(&self) -> String {
        self.eval("return document.body.innerText").as_str().unwrap_or_default().to_owned()
    }

    pub fn wait<T>(&self, what: &str, attempt: impl FnMut() -> Option<T>) -> T {
        patiently(attempt).unwrap_or_else(|| {
            let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
            let picture = repository(&format!("target/failed-{test}.png"));
            let _ = fs::write(
                &picture,
                self.runtime.block_on(self.client.screenshot()).unwrap_or_default(),
            );
            panic!("waited in vain for {what} at {}; see {picture:?}\n{}", self.url(), self.text())
        })
    }

    /// Waits until the page shows these words.
    pub fn sees(&self, words: &str) {
        self.wait(&format!("the words “{words}”"), || {
            self.text().contains(words).then_some(())
        });
    }

    /// Waits until an expression in the page is neither false nor null, and returns it.
    pub fn until(&self, expression: &str) -> Value {
        let value = || Some(self.eval(&format!("return {expression}")));
        self.wait(expression, || value().filter(|value| !value.is_null() && *value != false))
    }

    /// Does something to the first matching element that lets it be done.
    fn act(&self, locator: Locator<'_>, action: impl AsyncFn(&Element) -> Option<()>) {
        self.wait(&format!("{locator:?}"), || {
            self.runtime.block_on(async {
                for element in self.client.find_all(locator).await.ok()? {
                    let centre =
                        "arguments[0].scrollIntoView({ block: 'center', inline: 'nearest' })";
                    self.client.execute(centre, vec![json!(element)]).await.ok()?;
                    if element.is_enabled().await.ok()? && action(&element).await.is_some() {
                        return Some(());
                    }
                }
                None
            })
        });
    }

    /// Clicks or taps the button, link or option whose text or label begins with `name`.
    pub fn press(&self, name: &str) {
        let kinds = "self::button or self::a or self::summary or self::label or self::option";
        let named = format!(
            "starts-with(normalize-space(.), \"{name}\") or starts-with(@aria-label, \"{name}\")"
        );
        self.act(Locator::XPath(&format!("//*[{kinds}][{named}]")), async |element| {
            element.click().await.ok()
        });
    }

    pub fn click(&self, selector: &str) {
        self.act(Locator::Css(selector), async |element| element.click().await.ok());
    }

    /// Taps with a finger at a point `{ x, y }` of the window.
    pub fn touch(&self, point: &Value) {
        for (kind, points) in [("touchStart", json!([point])), ("touchEnd", json!([]))] {
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": points }),
            );
        }
    }

    /// Opens an address in a second tab, does something there, closes it and comes back.
    pub fn in_another_tab(&self, url: &str, there: impl FnOnce()) {
        let here = self.runtime.block_on(self.client.window()).unwrap();
        let other = self.runtime.block_on(self.client.new_window(true)).unwrap().handle;
        self.runtime.block_on(self.client.switch_to_window(other)).unwrap();
        self.go(url);
        there();
        self.runtime.block_on(self.client.close_window()).unwrap();
        self.runtime.block_on(self.client.switch_to_window(here)).unwrap();
    }

    /// Goes to another tab and comes back.
    pub fn hide_for_a_moment(&self) {
        self.eval("window.wasHidden = false; document.onvisibilitychange = () => wasHidden = true");
        self.in_another_tab("about:blank", || ());
        self.until("wasHidden && !document.hidden");
    }

    /// Replaces what is in the field whose label begins with `label`, and leaves the field.
    pub fn fill(&self, label: &str, text: &str) {
        let field = format!(
            "//label[starts-with(normalize-space(.), \"{label}\")]//*[self::input or self::textarea]"
        );
        let select_all =
            if cfg!(target_os = "macos") { "\u{e03d}a\u{e000}" } else { "\u{e009}a\u{e000}" };
        let keys = format!("\u{e003}{text}\u{e004}");
        // Some drivers hold a modifier down until the end of the call.
        self.act(Locator::XPath(&field), async |element| {
            element.send_keys(select_all).await.ok()?;
            element.send_keys(&keys).await.ok()
        });
    }

    /// Presses keys wherever the focus is. [`fantoccini::key::Key`] names the special ones.
    pub fn keys(&self, keys: &str) {
        use fantoccini::actions::{InputSource, KeyAction, KeyActions};
        let presses =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let actions = presses.fold(KeyActions::new("keyboard".to_owned()), KeyActions::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// Picks a file with these contents for the file button called `label`.
    pub fn upload(&self, label: &str, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.driver.files.path().join(name);
        fs::write(&path, contents).unwrap();
        let input =
            format!("//label[starts-with(normalize-space(.), \"{label}\")]//input[@type='file']");
        self.act(Locator::XPath(&input), async |element| {
            element.send_keys(path.to_str()?).await.ok()
        });
    }

    /// Presses a button and returns the text of the file that it saves.
    pub fn download(&self, button: &str) -> String {
        self.press(button);
        let finished = |name: &str| !name.starts_with('.') && !name.ends_with(".crdownload");
        let path = self.wait("a download", || {
            let files: Vec<_> =
                fs::read_dir(self.driver.files.path().join("downloads")).ok()?.flatten().collect();
            let done = files.iter().all(|file| finished(&file.file_name().to_string_lossy()));
            files.first().filter(|_| done).map(|file| file.path())
        });
        let text = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        text
    }

    /// Fails if axe-core finds a violation on the page as it stands, in either theme.
    pub fn assert_accessible(&self) {
        let installed = || repository("target/tools/node_modules/axe-core/axe.min.js").into();
        let axe = std::env::var_os("PLAYTUNE_AXE").unwrap_or_else(installed);
        self.eval(&fs::read_to_string(axe).expect("`cargo xtask test` installs axe-core"));
        for theme in ["dark", "light"] {
            let features = json!([{ "name": "prefers-color-scheme", "value": theme }]);
            self.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
            let found = self.eval(
                "return axe.run({ resultTypes: ['violations'] }).then(({ violations }) =>
                    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`)))",
            );
            assert_eq!(found, json!([]), "{} in the {theme} theme", self.url());
        }
    }

    /// Fails if the page can be scrolled sideways.
    pub fn assert_fits(&self) {
        let excess = self.eval(
            "return document.documentElement.scrollWidth - document.documentElement.clientWidth",
        );
        assert!(excess.as_i64().unwrap() <= 0, "{} is {excess} px too wide", self.url());
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
