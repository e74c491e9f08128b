const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

// 스티커마다 좌표를 둔다. x: 오른쪽, y: 위, z: 앞
function makeCube() {
  let list = [];
  for (let a = -1; a <= 1; a++) {
    for (let b = -1; b <= 1; b++) {
      list.push({ x: a, y: 2, z: b, color: 'w' });
      list.push({ x: a, y: -2, z: b, color: 'y' });
      list.push({ x: a, y: b, z: 2, color: 'r' });
      list.push({ x: a, y: b, z: -2, color: 'o' });
      list.push({ x: -2, y: a, z: b, color: 'g' });
      list.push({ x: 2, y: a, z: b, color: 'b' });
    }
  }
  return list;
}

function turn(list, face) {
  for (let i = 0; i < list.length; i++) {
    let s = list[i];
    let x = s.x;
    let y = s.y;
    let z = s.z;
    if (face === 'U' && y >= 1) {
      s.x = 0 - z;
      s.z = x;
    } else if (face === 'D' && y <= -1) {
      s.x = z;
      s.z = 0 - x;
    } else if (face === 'F' && z >= 1) {
      s.x = y;
      s.y = 0 - x;
    } else if (face === 'B' && z <= -1) {
      s.x = 0 - y;
      s.y = x;
    } else if (face === 'L' && x <= -1) {
      s.z = y;
      s.y = 0 - z;
    } else if (face === 'R' && x >= 1) {
      s.z = 0 - y;
      s.y = z;
    }
  }
}

const T = Number(input.shift());
let answer = '';
for (let tc = 0; tc < T; tc++) {
  let cube = makeCube();
  const n = Number(input.shift());
  const orders = input.shift().trim().split(' ');
  for (let i = 0; i < n; i++) {
    if (orders[i][1] === '+') {
      turn(cube, orders[i][0]);
    } else {
      turn(cube, orders[i][0]);
      turn(cube, orders[i][0]);
      turn(cube, orders[i][0]);
    }
  }
  for (let z = -1; z <= 1; z++) {
    for (let x = -1; x <= 1; x++) {
      answer += cube.filter((s) => s.y === 2 && s.x === x && s.z === z)[0].color;
    }
    answer += '\n';
  }
}
console.log(answer.trim());
