import '@fontsource-variable/alegreya';
import '@fontsource-variable/cinzel';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { reloadIfUpgraded } from './shell/upgrade.ts';

addEventListener('vite:preloadError', () => void reloadIfUpgraded());
mount(App, { target: document.body });
