// Puts a message in place of the page, in a browser that is too old for the other scripts.
// Any browser must be able to parse this one, so it is no module and keeps to ECMAScript 5.

(function () {
  var MESSAGE = [
    ["h1", "This browser is too old for Statsheet"],
    ["p", "Statsheet needs Chrome or Edge 112, Firefox 136 or Safari 16.4, or a later one."],
    ["p", "Update this browser, or make a newer one your default. Then start Statsheet again. Your work is as you left it."]
  ];

  // Tries the newest thing that the page needs of each browser.
  function isRecent() {
    var form = document.createElement("form");
    var button = form.appendChild(document.createElement("button"));
    button.name = "pressed";
    try {
      new RegExp("(?<=a)"); // Safari 16.4
      form.contentEditable = "plaintext-only"; // Firefox 136
      return new FormData(form, button).has("pressed"); // Chrome and Edge 112
    } catch (error) {
      return false;
    }
  }

  if (isRecent()) return;
  document.body.className = "";
  document.body.innerHTML = '<main><div class="column"><div class="card stack"></div></div></main>';
  MESSAGE.forEach(function (line) {
    document.querySelector(".card").appendChild(document.createElement(line[0])).textContent = line[1];
  });
})();
