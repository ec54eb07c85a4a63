export function byId<Kind extends HTMLElement = HTMLInputElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function onSubmit(id: string, action: () => unknown): void {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

export function note(form: 'paste' | 'check' | 'share', text = '', tone: 'good' | 'bad' | '' = ''): void {
  Object.assign(byId(`${form}-note`), { textContent: text, className: tone });
}
