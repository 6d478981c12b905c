// What the pages remember. Where the browser allows no storage, they work and remember nothing.

function store(area) {
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(`hantei.${name}`));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        window[area].setItem(`hantei.${name}`, JSON.stringify(value));
      } catch {
        // Full, or forbidden.
      }
    },
  };
}

export const inBrowser = store("localStorage");
export const inTab = store("sessionStorage");
