// Runs in the browser, on a widget's bare page.

const root = document.documentElement;
const theme = new URLSearchParams(location.search).get('theme');
if (theme) root.dataset['theme'] = theme;
root.classList.add('js');

// The page around the frame may listen, and keep the frame as tall as the widget.
new ResizeObserver(() => {
  parent.postMessage({ widgetHeight: Math.ceil(root.getBoundingClientRect().height) }, '*');
}).observe(root);

// With a <base>, a link within this page would lead to the book's front page.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  location.hash = link.getAttribute('href') ?? '';
});

export {};
