const form = document.querySelector('form');
const table = document.querySelector('table');

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const words = form.elements.words.value.toLowerCase();
  const books = await (await fetch('books.json')).json();
  const found = books.filter(({ title, author }) => `${title} ${author}`.toLowerCase().includes(words));

  document.querySelector('[role=status]').textContent = `Books found: ${found.length}`;
  table.replaceChildren();
  for (const { title, author, year } of found) {
    const link = Object.assign(document.createElement('a'), {
      text: title,
      href: `reserve.html?${new URLSearchParams({ title })}`,
    });
    const row = table.insertRow();
    for (const content of [link, author, year]) row.insertCell().append(content);
  }
});
