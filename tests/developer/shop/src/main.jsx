import { createRoot } from 'react-dom/client';
import { mount } from 'svelte';
import { createApp } from 'vue';
import { Cart } from './Cart.jsx';
import Reviews from './Reviews.vue';
import Stock from './Stock.svelte';
import './shop.css';
import './theme.css';

createRoot(document.querySelector('#cart')).render(<Cart />);
createApp(Reviews).mount('#reviews');
mount(Stock, { target: document.querySelector('#stock') });

document.querySelector('#help').addEventListener('click', () => { // the plain listener
  document.title = 'Help';
});
