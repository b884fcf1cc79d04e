// Covers the app while it starts, or cannot be used. Being modal, it lets no tap or key through.

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");

/** `progress` is the fraction of a start that is done, "unknown" for a moving bar, or absent for none. */
export function showLoading(title, reason, progress) {
  if (typeof progress !== "number") watchdog.pause();
  else if (watchdog.hasFailed) return;
  else watchdog.restart();
  loading.querySelector("button").hidden = true;
  loading.querySelector("h1").textContent = title;
  loading.querySelector("p").textContent = reason;
  bar.hidden = progress === undefined;
  if (typeof progress === "number") bar.value = progress;
  else bar.removeAttribute("value");
  if (!loading.matches(":modal")) {
    loading.close();
    loading.showModal();
  }
}

export function hideLoading() {
  watchdog.stop();
  loading.close();
}

loading.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());
loading.addEventListener("cancel", (event) => event.preventDefault());
