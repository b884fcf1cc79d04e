// While Python starts, Flet spins a wheel behind the curtain, and that alone keeps a core busy.

{
  const FRAMES_OF_A_START = 10;
  const request = requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (draw) => {
    const isUnseen = document.querySelector("#curtain[open]") && ++frames > FRAMES_OF_A_START;
    return isUnseen ? setTimeout(() => request(draw), 250) : request(draw);
  };

  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#curtain progress:indeterminate { visibility: hidden }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
