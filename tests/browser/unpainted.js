// With no graphics card, filling in pixels is about a seventh of a test's work. Layout and the hit test need none.

window.isPainted = false;
for (const name of ["drawArrays", "drawElements", "drawRangeElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...shapes) {
    if (window.isPainted) draw.apply(this, shapes);
  };
}

window.paint = () => {
  if (window.isPainted) return;
  window.isPainted = true;
  // Flutter then draws a frame, though nothing has changed.
  visualViewport.dispatchEvent(new Event("resize"));
};
