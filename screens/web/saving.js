// Flet saves a file by clicking a link to it, after the tap is over, and revoking the link at once.
// On an iPad's home screen that may save nothing, so there a dialog offers the share sheet from a tap of its own.

const TYPES = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  txt: "text/plain",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const dialog = document.getElementById("saving");
const [shareButton, closeButton] = dialog.querySelectorAll("button");
const downloadLink = dialog.querySelector("a");
const say = (words) => (dialog.querySelector("[role=status]").textContent = words);

/** The file as the share sheet takes it: as it is, or else as plain text, which all but a workbook are. */
function shareable(file) {
  const asText = new File([file], `${file.name}.txt`, { type: TYPES.txt });
  const forms = file.type === TYPES.xlsx ? [file] : [file, asText];
  return forms.find((form) => navigator.canShare?.({ files: [form] }));
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
    dialog.close();
  } catch (error) {
    if (error.name === "AbortError") say("Nothing was saved yet.");
    // An InvalidStateError is a second tap while the sheet opens.
    else if (error.name !== "InvalidStateError") say("This device would not share it. Try Download.");
  }
}

async function offer({ href, download: name }) {
  const file = new File([await (await fetch(href)).blob()], name, { type: TYPES[name.split(".").pop()] });
  const toShare = shareable(file);
  dialog.querySelector(".name").textContent = name;
  shareButton.hidden = !toShare;
  shareButton.onclick = () => share(toShare);
  URL.revokeObjectURL(downloadLink.href);
  Object.assign(downloadLink, { href: URL.createObjectURL(file), download: name });
  if (!toShare) say("This device cannot share it, so download it.");
  else if (toShare === file) say("To keep it on this device, choose Save to Files in the share sheet.");
  else say("This device shares it only with .txt added to its name.");
  if (!dialog.open) dialog.showModal();
}

// Flutter would take the keys from the dialog, and close its own sheet at Escape.
function keepKeys(event) {
  if (!dialog.open) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") dialog.close();
}

export function catchSavedFiles() {
  const { click } = HTMLAnchorElement.prototype;
  const revoke = URL.revokeObjectURL.bind(URL);
  // Safari reads a link some time after the click, so each is kept until the next file is saved.
  let kept = "";
  URL.revokeObjectURL = (address) => {
    if (address !== kept) revoke(address);
  };
  // Flet's link is not in the document, so no listener hears its click.
  HTMLAnchorElement.prototype.click = function () {
    if (this.isConnected || !this.download || this.protocol !== "blob:") return click.call(this);
    revoke(kept);
    kept = this.href;
    // Safari sets this for an app on the home screen.
    if (navigator.standalone) offer(this);
    else click.call(this);
  };
  closeButton.onclick = () => dialog.close();
  addEventListener("keydown", keepKeys, true);
}
