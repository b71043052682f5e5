// Sends a backup in pieces, as its scans can make it larger than any one request may be.

import { clearErrors, showErrors, showProgress } from "./messages.js";
import { request, send } from "./send.js";

const PIECE = 8_000_000;
const input = document.getElementById("backup");
const { form } = input;

function fields(values) {
  const body = new FormData();
  Object.entries(values).forEach(([name, value]) => body.set(name, value));
  return body;
}

// Resolves to the server's token for the file, and to any reason why it is not all there.
async function upload(file) {
  const sent = { token: "" };
  for (let at = 0; !at || at < file.size; at += PIECE) {
    showProgress({ label: "Opening the backup", done: at, total: file.size }, () => (sent.errors = []));
    const piece = file.slice(at, at + PIECE);
    Object.assign(sent, await request(form.dataset.pieces, fields({ token: sent.token, at, piece })));
    if (sent.errors) break;
  }
  showProgress(null);
  return sent;
}

input.addEventListener("change", async (event) => {
  event.stopPropagation();
  const [file] = input.files;
  if (!file || form.dataset.sending) return;
  form.dataset.sending = document.body.dataset.busy = "1";
  clearErrors(form);
  const { token, errors } = await upload(file);
  delete document.body.dataset.busy;
  if (errors) showErrors(errors, form, input, true);
  else await send(form.getAttribute("action"), { token }, { form, cause: input });
  input.value = "";
  delete form.dataset.sending;
  document.querySelector("#restored:not([hidden])")?.scrollIntoView({ block: "nearest" });
  await request(form.dataset.forget, fields({ token }));
});
