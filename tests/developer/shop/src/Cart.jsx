import { useState } from 'react';
import { placeOrder, readRates } from './api.js';
import { discountOf, sortByPrice } from './prices.js';

export function Cart() {
  const [count, setCount] = useState(1);
  const [note, setNote] = useState('');

  function removeOne() { // the wrong handler
    setCount(count - 1);
  }

  return (
    <main>
      <img src="/banner.svg" alt="Banner" />
      <h1>Tea shop</h1>
      <p className="price">{count} for 4.50</p>
      <button onClick={removeOne}>Add one</button> {/* the React button */}
      <button onClick={() => placeOrder(count)}>Order</button>
      <button onClick={() => setNote(sortByPrice())}>Sort</button>
      <button onClick={() => setNote(discountOf(undefined))}>Discount</button>
      <button onClick={readRates}>Rates</button>
      <p>{note}</p>
    </main>
  );
}
