export const ISLAND_TINT = '#1f9aa0';
