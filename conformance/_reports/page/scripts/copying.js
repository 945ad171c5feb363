// Copies a command or a bug report.
async function copy(button) {
  const source = button.closest(".copyable").querySelector("pre");
  button.dataset.copy ||= button.textContent;
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    button.parentElement.querySelector("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source);
    button.textContent = "Selected: now copy it";
  }
  setTimeout(() => (button.textContent = button.dataset.copy), 2000);
}
