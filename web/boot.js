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

// A page that outlived its release asks for files that are gone. If that is what happened, this
// loads the new release. Work is in storage, and what storage refused crosses in the history entry.
async function renew(unsaved, interrupted) {
  const reply = fetch(location.pathname, { cache: 'reload' });
  const page = await reply.then((response) => response.text()).catch(() => '');
  const own = document.querySelector('script[type=module]').getAttribute('src');
  if (!page.includes('id="boot-message"') || page.includes(own)) return false;
  history.replaceState({ renewed: { unsaved, interrupted, state: history.state } }, '');
  location.reload();
  return true;
}

// Takes back what `renew` carried across, and gives the unsaved work.
function arrive() {
  const renewed = history.state?.renewed;
  if (!renewed) return new Map();
  history.replaceState(renewed.state, '');
  if (renewed.interrupted) {
    const notice = Object.assign(document.createElement('p'), { className: 'notice renewed', role: 'status' });
    document.body.prepend(notice);
    notice.textContent = 'Playtune was updated, so this page was loaded again. Your work is kept; try that once more.';
    addEventListener('click', () => notice.remove(), { once: true });
  }
  return renewed.unsaved;
}

function servePage() {
  const started = new Map();
  const unsaved = arrive();
  const playtune = { boot: import.meta.url, module: '', unsaved, say, renew: () => renew(unsaved, true) };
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
      if (playtune.module !== module || (await renew(unsaved, false))) return;
      say(`Playtune could not be loaded. Check your connection, then ${unsaved.size ? 'go back and try again' : 'reload this page'}.`);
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
