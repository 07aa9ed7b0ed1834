const title = new URLSearchParams(location.search).get('title');
const form = document.querySelector('form');
document.querySelector('h1').textContent = title;

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const { reader, pin, branch, remind } = Object.fromEntries(new FormData(form));
  if (!reader || !pin) {
    document.querySelector('[role=alert]').textContent = 'Give your name and your PIN.';
    return;
  }
  form.remove();
  document.querySelector('[role=status]').textContent =
    `${title} is reserved for ${reader} at ${branch}.${remind ? ' We will remind you.' : ''}`;
});
