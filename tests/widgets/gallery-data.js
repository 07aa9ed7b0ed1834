// What every library's gallery offers. Each gallery has `window.state()`, which gives the library's own values.
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The value of an option is its place, so that it can be taken for a label. */
const numbered = (labels) => labels.map((label, value) => ({ label, value }));
const plain = (labels) => labels.map((label) => ({ label, value: label }));
const branch = (label, children) => ({ label, value: label, children });

export const guests = numbered(['1', '2', '3', '4']);
export const cities = plain(['Oslo', 'Bergen North', 'Bergen', 'Tromsø']);
export const branches = plain(range(200, (index) => `Branch ${String(index).padStart(3, '0')}`));
export const tags = plain(['Red', 'Green', 'Blue']);
export const regions = [
  branch('East', [branch('Coast', plain(['Port', 'Cape'])), branch('Hills', plain(['Peak']))]),
  branch('West', [branch('Plain', plain(['Farm', 'Mill']))]),
];
export const teams = [branch('Sales', plain(['Retail', 'Export'])), branch('Support', plain(['Desk']))];
export const folders = [branch('Documents', plain(['Taxes', 'Letters'])), branch('Pictures', plain(['Trips']))];
export const customers = plain(['Acme Steel', 'Acme Paper', 'Zenith Oil']);
export const hobbies = ['Reading', 'Running'];
export const sizes = ['Small', 'Large'];
export const meals = ['Breakfast', 'Dinner'];
export const rights = ['Approve', 'Audit'].map((label) => ({ key: label, label }));
export const months = range(12, (index) => `Month ${index + 1}`);
export const orders = range(3, (index) => ({
  no: `PO-70${index + 1}`,
  item: `Item ${index}`,
  price: [7, 3, 5][index],
}));

export const start = () => ({
  name: '',
  notes: '',
  amount: 1,
  guests: 0,
  city: null,
  branch: null,
  far: null,
  tags: [],
  region: [],
  team: null,
  customer: '',
  day: null,
  time: null,
  period: null,
  urgent: false,
  hobbies: ['Running'],
  size: 'Small',
  meal: 'Breakfast',
  renew: false,
  alerts: true,
  locked: true,
  volume: 20,
  score: 1,
  rights: [],
  file: '',
  month: 'Month 1',
  folders: [],
  picked: [],
  enabled: [],
  deleted: '',
  page: 1,
});

/** `list` with `item` in it or not. */
export const including = (list, item, on) => list.filter((other) => other !== item).concat(on ? [item] : []);
