const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].trim().split(' ').map(Number);
let map = [];
let startRed;
let startBlue;
for (let i = 0; i < N; i++) {
  map.push(input[i + 1].trim().split(''));
  for (let j = 0; j < M; j++) {
    if (map[i][j] === 'R') startRed = [i, j];
    if (map[i][j] === 'B') startBlue = [i, j];
  }
}

function slide(ball, dy, dx) {
  let y = ball[0];
  let x = ball[1];
  while (map[y + dy][x + dx] !== '#') {
    y += dy;
    x += dx;
    if (map[y][x] === 'O') break;
  }
  return [y, x];
}

function makeKey(red, blue) {
  return red[0] + ',' + red[1] + ',' + blue[0] + ',' + blue[1];
}

function solution() {
  let visited = {};
  visited[makeKey(startRed, startBlue)] = true;
  let level = [[startRed, startBlue]];
  for (let count = 1; count <= 10; count++) {
    let nextLevel = [];
    for (const [red, blue] of level) {
      for (const [name, dy, dx] of [['U', -1, 0], ['D', 1, 0], ['L', 0, -1], ['R', 0, 1]]) {
        let r = slide(red, dy, dx);
        let b = slide(blue, dy, dx);
        if (map[b[0]][b[1]] === 'O') continue;
        if (map[r[0]][r[1]] === 'O') return count;
        // 겹치면 원래 위치를 보고 뒤에 있던 구슬을 물린다
        if (r[0] === b[0] && r[1] === b[1]) {
          if (name === 'U') {
            if (red[0] > blue[0]) r[0]++;
            else b[0]++;
          } else if (name === 'D') {
            if (red[0] > blue[0]) r[0]--;
            else b[0]--;
          } else if (name === 'L') {
            if (red[1] > blue[1]) r[1]++;
            else b[1]++;
          } else if (name === 'R') {
            if (red[1] > blue[1]) r[1]--;
            else b[1]--;
          }
        }
        if (visited[makeKey(r, b)] === undefined) {
          visited[makeKey(r, b)] = true;
          nextLevel.push([r, b]);
        }
      }
    }
    level = JSON.parse(JSON.stringify(nextLevel));
  }
  return -1;
}

console.log(solution());
