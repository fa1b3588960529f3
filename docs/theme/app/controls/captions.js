/** The captions of the area `frame`, filled in by the first answer that brings them. @type {Record<string, string>} */
export const captions = {};
