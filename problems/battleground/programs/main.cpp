#include <cstdio>
#include <queue>
using namespace std;

int n, m, k;
priority_queue<int> guns[21][21];
int px[31], py[31], dir[31], skill[31], gun[31], point[31];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

bool inRange(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= n;
}

// 그 칸에 있는 플레이어 번호, 없으면 0
int findPlayer(int x, int y) {
    for (int i = 1; i <= m; i++)
        if (px[i] == x && py[i] == y) return i;
    return 0;
}

void dropGun(int p) {
    if (gun[p] > 0) guns[px[p]][py[p]].push(gun[p]);
    gun[p] = 0;
}

// 들고 있던 총을 내려놓고 가장 센 총을 줍는다
void pickGun(int p) {
    dropGun(p);
    if (!guns[px[p]][py[p]].empty()) {
        gun[p] = guns[px[p]][py[p]].top();
        guns[px[p]][py[p]].pop();
    }
}

void runAway(int p) {
    dropGun(p);
    while (true) {
        int nx = px[p] + dx[dir[p]], ny = py[p] + dy[dir[p]];
        if (inRange(nx, ny) && findPlayer(nx, ny) == 0) {
            px[p] = nx;
            py[p] = ny;
            break;
        }
        dir[p] = (dir[p] + 1) % 4;
    }
    pickGun(p);
}

void fight(int a, int b) {
    int powerA = skill[a] + gun[a], powerB = skill[b] + gun[b];
    if (powerA > powerB || (powerA == powerB && skill[a] > skill[b])) {
        point[a] += powerA - powerB;
        runAway(b);
        pickGun(a);
    } else {
        point[b] += powerB - powerA;
        runAway(a);
        pickGun(b);
    }
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int g;
            scanf("%d", &g);
            if (g > 0) guns[i][j].push(g);
        }
    }
    for (int i = 1; i <= m; i++) scanf("%d %d %d %d", &px[i], &py[i], &dir[i], &skill[i]);

    for (int t = 0; t < k; t++) {
        for (int p = 1; p <= m; p++) {
            // 격자 밖이면 반대 방향으로
            if (!inRange(px[p] + dx[dir[p]], py[p] + dy[dir[p]])) dir[p] = (dir[p] + 2) % 4;
            int nx = px[p] + dx[dir[p]], ny = py[p] + dy[dir[p]];
            int other = findPlayer(nx, ny);
            px[p] = nx;
            py[p] = ny;
            if (other == 0) pickGun(p);
            else fight(p, other);
        }
    }

    for (int i = 1; i <= m; i++) printf("%d ", point[i]);
    printf("\n");
    return 0;
}
