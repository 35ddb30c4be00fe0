<script lang="ts">
  import { Game } from "janggi";
  import "janggi/svelte";

  const game = new Game();
  let locked = $state(false);
  let last = $state("");
</script>

<janggi-board {game} view-only={locked} onmove={(event) => (last = event.detail.move)}></janggi-board>
<label><input type="checkbox" bind:checked={locked} /> Lock</label>
<output>{last}</output>
