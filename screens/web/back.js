// Makes the browser's Back close the top sheet: the app hears it as the Escape key.
// Pages add no entry to the history. Taps do, for Back to use up: browsers skip any that a page adds by itself.

// More than there can be sheets open. Pressed more often than this, Back leaves.
const SPARE = 6;

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);

let depth = history.state?.depth ?? 0;
let address = location.href;

history.pushState = history.replaceState = (state, title, url) => {
  replace({ ...state, depth }, title, url);
  address = location.href;
};
history.replaceState(history.state, "");

function addSpare() {
  if (depth < SPARE) push({ ...history.state, depth: ++depth }, "");
}

function pressEscape() {
  for (const type of ["keydown", "keyup"]) {
    document.body.dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape", bubbles: true }));
  }
}

addEventListener("pointerup", addSpare, true);
// A screen reader's tap is only a click.
addEventListener("click", (event) => event.detail === 0 && addSpare(), true);

addEventListener(
  "popstate",
  (event) => {
    // A new entry is an address that somebody typed. Flutter follows it, and gives it a state.
    if (event.state?.depth === undefined) return void ++depth;
    event.stopImmediatePropagation();
    const isBack = event.state.depth < depth;
    depth = event.state.depth;
    history.replaceState(event.state, "", address);
    if (isBack) pressEscape();
  },
  true,
);
