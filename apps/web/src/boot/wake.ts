// The only script of a page that the server has rendered. Its links and its search work as they
// are, so the home page fetches the app only for someone who shows that they are staying.
import { outboxHoldsSomething, prepareForOffline } from './offline.ts';
import { APP_FAILED, APP_READY } from './ready.ts';

const SIGNS_OF_USE = ['pointerdown', 'keydown', 'focusin', 'scroll'];

const untilReady = new AbortController();
const listening = { capture: true, signal: untilReady.signal };
const controls = new Set<Element>(document.querySelectorAll('#root :is(button, select)'));
let held: (() => void) | undefined;
let failed = false;

/** The line dropped, or a new release has replaced the files. Only a press that waits is told. */
function giveUp(): void {
  failed = true;
  document.documentElement.classList.replace('waking', 'asleep');
}

function wake(): void {
  if (failed) giveUp();
  else import('../main.tsx').catch(giveUp);
}

/** A press that comes before the app is carried out when it has arrived. */
function hold(event: Event, repeat: () => void): void {
  event.preventDefault();
  event.stopPropagation();
  held = repeat;
  document.documentElement.classList.add('waking');
  wake();
}

function needsApp(button: HTMLButtonElement): boolean {
  const opensMenu = 'commandForElement' in button && button.commandForElement;
  return !opensMenu && button.form?.method !== 'get';
}

function holdClick(event: Event): void {
  const button = event.target instanceof Element && event.target.closest('button');
  if (button && controls.has(button) && needsApp(button)) hold(event, () => button.click());
}

function holdChoice(event: Event): void {
  const select = event.target;
  if (!(select instanceof HTMLSelectElement) || !controls.has(select)) return;
  const { value } = select;
  hold(event, () => {
    select.value = value;
    select.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

function savesData(): boolean {
  const connection = 'connection' in navigator && navigator.connection;
  return connection instanceof Object && 'saveData' in connection && connection.saveData === true;
}

function letGo(): void {
  untilReady.abort();
  document.documentElement.classList.remove('waking');
  // Not within the commit that has sent the event.
  setTimeout(() => held?.());
}

document.addEventListener('click', holdClick, listening);
document.addEventListener('change', holdChoice, listening);
document.addEventListener(APP_READY, letGo, listening);
document.addEventListener(APP_FAILED, giveUp, listening);
for (const sign of SIGNS_OF_USE) addEventListener(sign, wake, { ...listening, once: true });
if (location.pathname !== '/' || scrollY > 0) wake();
// It is the app that takes down an alert that has ended while the page lay open.
if (document.getElementById('public-alerts'))
  document.addEventListener('visibilitychange', () => document.hidden || wake(), listening);
// It is the app that sends the outbox, and shows what became of it.
void outboxHoldsSomething().then((holds) => holds && wake());
// The app prepares too, so whoever asks to save data pays for it only if they stay.
if (!savesData()) prepareForOffline();
