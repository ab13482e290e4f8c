// Starts the WebAssembly module that the address needs, in a page or in a worker.

// Filled in by `cargo xtask bundle`: name → [script, code].
const MODULES = { /* modules */ };

// The module that holds the screen for an address; none for the home page.
function owner() {
  const [, section, game] = location.hash.split(/[/?]/);
  if (!section) return '';
  if (['play', 'blind', 'survey'].includes(section) && `play_${game}` in MODULES) return `play_${game}`;
  if (section === 'take') return `take_${game}` in MODULES ? `take_${game}` : 'take_dungeon';
  return ['studies', 'board', 'results'].includes(section) ? 'research' : 'lab';
}

async function start(name) {
  const [script, code] = MODULES[name].map((file) => new URL(file, import.meta.url).href);
  const [glue, response] = await Promise.all([import(script), fetch(code)]);
  await glue.default({ module_or_path: response });
  return glue;
}

function serveAsWorker() {
  const crash = (error) => postMessage({ crashed: String(error?.message ?? error) });
  const started = start(`${name}_worker` in MODULES ? `${name}_worker` : 'worker');
  started.then(() => postMessage({ ready: true }), crash);
  onmessage = ({ data }) => started.then((glue) => postMessage({ reply: glue.handle(name, data) })).catch(crash);
}

function say(message) {
  document.getElementById('boot').hidden = !message;
  document.getElementById('boot-message').textContent = message;
}

function servePage() {
  const started = new Map();
  const first = owner();
  const playtune = { boot: import.meta.url, module: '', unsaved: new Map(), say };
  globalThis.playtune = playtune;

  async function route() {
    const module = owner();
    playtune.module = module;
    document.getElementById('home').hidden = module !== '';
    if (module === '') {
      document.title = 'Playtune';
      scrollTo(0, 0);
      return say('');
    }
    if (!started.has(module)) {
      say('Loading…');
      started.set(module, start(module));
    }
    try {
      await started.get(module);
      if (playtune.module === module) say('');
    } catch (error) {
      started.delete(module);
      console.error(error);
      if (playtune.module !== module) return;
      // A page that outlived its release asks for files that are gone. Its work is in storage.
      if (module !== first && playtune.unsaved.size === 0 && navigator.onLine) location.reload();
      else say('Playtune could not be loaded. Check your connection, then reload this page.');
    }
  }

  if (typeof WebAssembly !== 'object') {
    say('Playtune needs WebAssembly, which this browser lacks or has turned off. Try a current Firefox, Chrome, Edge or Safari.');
    return;
  }
  addEventListener('hashchange', route);
  route();
}

if (typeof document === 'undefined') serveAsWorker();
else servePage();
