/**
 * Tells a browser that cannot draw Hexmarch so. It is no module, and keeps to the JavaScript of
 * 2009, so that it runs where nothing else will.
 */
(function () {
  function explain() {
    var notice = document.createElement("p");
    notice.className = "too-old-notice";
    notice.setAttribute("role", "alert");
    notice.textContent =
      "This browser is too old to draw Hexmarch. Update it, or open the link in " +
      "Safari 15.4, Chrome or Edge 108, or Firefox 121, or anything newer.";
    document.documentElement.className += " too-old";
    document.body.appendChild(notice);
  }

  // Between them, these arrived with just the versions that the notice names.
  var isNewEnough =
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh") &&
    "HTMLDialogElement" in window &&
    "structuredClone" in window &&
    "at" in Array.prototype;

  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) isNewEnough = false;
  });
  // By then every module of the page's own has been parsed.
  document.addEventListener("DOMContentLoaded", function () {
    if (!isNewEnough) explain();
  });
})();
