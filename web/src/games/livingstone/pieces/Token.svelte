<!-- A small picture, as large as `--token`. Its meaning is always given in words nearby. -->
<script lang="ts">
  import { art } from "../../../theme/art";

  let { name, place }: { name: string; place?: string } = $props();
</script>

<img src={art(`livingstone/${name}`)} alt="" draggable="false" data-place={place} />

<style>
  img {
    display: block;
    flex: none;
    width: var(--token, 1.3em);
    height: var(--token, 1.3em);
    object-fit: contain;
    filter: drop-shadow(0 0 1px light-dark(transparent, #fdf3dcaa));
  }
</style>
