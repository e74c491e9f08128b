#include <cstdio>
#include <cstring>

int N, Q, SZ;
int ice[70][70];
int tmp[70][70];
int chk[70][70];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

bool inRange(int y, int x) {
    return y >= 0 && y < SZ && x >= 0 && x < SZ;
}

// (y, x)에서 시작하는 len 크기 격자를 시계방향으로
void rotateBlock(int y, int x, int len) {
    for (int i = 0; i < len; i++)
        for (int j = 0; j < len; j++)
            tmp[y + j][x + len - 1 - i] = ice[y + i][x + j];
}

void rotateAll(int level) {
    int len = 1 << level;
    for (int y = 0; y < SZ; y += len)
        for (int x = 0; x < SZ; x += len)
            rotateBlock(y, x, len);
    memcpy(ice, tmp, sizeof(ice));
}

void melt() {
    for (int y = 0; y < SZ; y++) {
        for (int x = 0; x < SZ; x++) {
            tmp[y][x] = ice[y][x];
            if (ice[y][x] == 0) continue;
            int cnt = 0;
            for (int d = 0; d < 4; d++) {
                int ny = y + dy[d];
                int nx = x + dx[d];
                if (inRange(ny, nx) && ice[ny][nx] > 0) cnt++;
            }
            if (cnt < 3) tmp[y][x]--;
        }
    }
    memcpy(ice, tmp, sizeof(ice));
}

int dfs(int y, int x) {
    chk[y][x] = 1;
    int ret = 1;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d];
        int nx = x + dx[d];
        if (!inRange(ny, nx)) continue;
        if (chk[ny][nx] || ice[ny][nx] == 0) continue;
        ret += dfs(ny, nx);
    }
    return ret;
}

int main() {
    scanf("%d %d", &N, &Q);
    SZ = 1 << N;
    for (int i = 0; i < SZ; i++)
        for (int j = 0; j < SZ; j++)
            scanf("%d", &ice[i][j]);
    // board: ice size=SZ,SZ

    while (Q--) {
        int L;
        scanf("%d", &L);
        rotateAll(L);
        melt();
        // board: ice/tmp steps=2
    }

    // 합이랑 제일 큰 덩어리
    int sum = 0, big = 0;
    for (int i = 0; i < SZ; i++) {
        for (int j = 0; j < SZ; j++) {
            sum += ice[i][j];
            if (ice[i][j] > 0 && !chk[i][j]) {
                int now = dfs(i, j);
                if (now > big) big = now;
            }
        }
    }
    printf("%d\n%d\n", sum, big);
    return 0;
}
