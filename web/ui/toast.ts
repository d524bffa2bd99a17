const TOAST_MS = 6_000;
let toastTimer = 0;

export function toast(message: string): void {
  const element = document.getElementById("toast");
  if (!element) return;
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), TOAST_MS);
}
