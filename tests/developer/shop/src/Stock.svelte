<script>
  let left = $state(7);

  function restock() { // the Svelte handler
    left += 10;
  }
</script>

<p id="left">{-left} in stock</p> <!-- the wrong Svelte text -->
<button onclick={restock}>Restock</button>
