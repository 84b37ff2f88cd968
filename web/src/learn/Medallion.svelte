<!-- A lesson's picture in a round frame, ticked once it is done. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { art } from "../theme/art";

  let { picture, done }: { picture: string; done: boolean } = $props();
</script>

<span class="medallion">
  <img src={art(picture)} alt="" class={{ card: /cards\/|back$/.test(picture) }} />
  {#if done}<span class="tick"><Icon name="check" /></span>{/if}
</span>

<style>
  .medallion {
    position: relative;
    flex: none;
    width: 56px;
    height: 56px;
    border: 2px solid var(--tan);
    border-radius: 50%;
    background: var(--sand);
  }
  img {
    width: 100%;
    height: 100%;
    padding: 8px;
    object-fit: contain;
  }
  .card {
    padding: 0;
    border-radius: 50%;
    object-fit: cover;
  }
  .tick {
    position: absolute;
    inset: auto -6px -4px auto;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
    font-size: 11px;
  }
  .tick :global(svg) {
    stroke-width: 3.5;
  }
</style>
