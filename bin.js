#!/usr/bin/env node
import './dist/drawbridge.js';
