// What covers the app while it cannot be used. Being modal, it lets no tap or key through.

const curtain = document.getElementById("curtain");
const bar = curtain.querySelector("progress");

/** `progress` is the fraction of a start that is done, "unknown" for a moving bar, or absent for none. */
export function lower(title, reason, progress) {
  if (typeof progress !== "number") watchdog.pause();
  else if (watchdog.hasFailed) return;
  else watchdog.restart();
  curtain.querySelector("button").hidden = true;
  curtain.querySelector("h1").textContent = title;
  curtain.querySelector("p").textContent = reason;
  bar.hidden = progress === undefined;
  if (typeof progress === "number") bar.value = progress;
  else bar.removeAttribute("value");
  if (!curtain.matches(":modal")) {
    curtain.close();
    curtain.showModal();
  }
}

export function lift() {
  watchdog.stop();
  curtain.close();
}

curtain.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());
curtain.addEventListener("cancel", (event) => event.preventDefault());
