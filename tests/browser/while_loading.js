// While Python starts, Flet spins a wheel behind the loading screen, and that alone keeps a core busy.

{
  const FRAMES_OF_A_START = 10;
  const request = requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (draw) => {
    const isUnseen = document.querySelector("#loading[open]") && ++frames > FRAMES_OF_A_START;
    return isUnseen ? setTimeout(() => request(draw), 250) : request(draw);
  };

  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#loading progress:indeterminate { visibility: hidden }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
