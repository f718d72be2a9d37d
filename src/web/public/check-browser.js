// Runs before the bundle and apart from it, in syntax that any browser parses. Each test is for the newest feature
// that the built page uses in one family of browsers.
function isRecentEnough() {
  try {
    return (
      // Chrome 111
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      // Firefox 121
      CSS.supports("selector(:has(a))") &&
      // Safari 16.4
      matchMedia("(width >= 0px)").matches
    );
  } catch (_error) {
    return false;
  }
}

if (!isRecentEnough()) {
  document.body.removeChild(document.getElementById("page"));
  document.getElementById("too-old").className = "notice";
  document.getElementById("too-old").removeAttribute("hidden");
}
