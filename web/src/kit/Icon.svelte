<!-- @component A small line drawing. It says nothing to a screen reader, so its button needs a name. -->
<script lang="ts" module>
  /** Each icon's strokes, on a square of 24. */
  const STROKES = {
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    home: 'M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10',
    close: 'M6 6l12 12M18 6L6 18',
    more: 'M4 7h16M4 12h16M4 17h16',
    help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 16.8v.2',
    options: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
    chart: 'M5 20v-7M12 20V5M19 20v-10',
    list: 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1',
    calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
    erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
    undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
    again: 'M19 4v5h-5M19 9a7.5 7.5 0 10.5 4',
    pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
    bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
    count: 'M9 4L7 20M17 4l-2 16M4 9h17M3 15h17',
    grid: 'M4 4h16v16H4zM4 12h16M12 4v16',
    check: 'M5 13l4.5 4.5L19 7',
    warn: 'M12 4l9 16H3zM12 10v4M12 17v.1',
    share: 'M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2',
    save: 'M12 4v11M8 11l4 4 4-4M5 20h14',
    open: 'M3 6h6l2 2h10v11H3z',
    flag: 'M6 21V4h12l-3 4 3 4H6',
    target: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6',
    star: 'M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6L3.4 9.9l6-.8z',
    heat: 'M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2C9.5 9 10 6 12 3',
    dice: 'M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
    eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
    trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    play: 'M8 5l11 7-11 7z',
    pause: 'M8 5v14M16 5v14',
    stepOn: 'M6 6l9 6-9 6zM19 6v12',
    stepBack: 'M18 6l-9 6 9 6zM5 6v12',
    plus: 'M5 12h14M12 5v14',
    minus: 'M5 12h14',
    sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11',
    vibration: 'M9 5h6v14H9zM5.5 9v6M18.5 9v6M2.5 11v2M21.5 11v2',
    fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  };

  /** An icon's name. */
  export type IconName = keyof typeof STROKES;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={STROKES[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
