/** The engine's options, menus and wheels, written out by the build. @type {Catalogue} */
export const catalogue = JSON.parse(CATALOGUE);
