// Makes the button beside each block of code copy it.

/**
 * @param {HTMLButtonElement} button
 * @param {Element} code
 */
async function copyCode(button, code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
  } catch {
    // A page served over plain HTTP has no clipboard. At worst the text is left selected.
    getSelection()?.selectAllChildren(code);
    if (!document.execCommand("copy")) return;
  }
  button.classList.add("done");
  window.setTimeout(() => button.classList.remove("done"), 1500);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button.copy");
  if (button instanceof HTMLButtonElement && button.previousElementSibling) void copyCode(button, button.previousElementSibling);
});
