#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

#define EMPTY -2
#define BLACK -1

struct Pos {
    int y, x;
};

int N, M;
int arr[22][22];
int copyArr[22][22];
bool checked[22][22];
int dy[4] = {0, 0, -1, 1};
int dx[4] = {-1, 1, 0, 0};
vector<Pos> bestGroup;
int bestRainbow;

void bfs(int sy, int sx) {
    int color = arr[sy][sx];
    int rainbow = 0;
    vector<Pos> v;
    v.push_back({sy, sx});
    checked[sy][sx] = true;
    for (int i = 0; i < (int)v.size(); i++) {
        for (int d = 0; d < 4; d++) {
            int ny = v[i].y + dy[d];
            int nx = v[i].x + dx[d];
            if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
            if (checked[ny][nx]) continue;
            if (arr[ny][nx] != color && arr[ny][nx] != 0) continue;
            if (arr[ny][nx] == 0) rainbow++;
            checked[ny][nx] = true;
            v.push_back({ny, nx});
        }
    }
    // 무지개는 다른 색에서도 써야 하니까 방문 해제
    for (Pos p : v) {
        if (arr[p.y][p.x] == 0) checked[p.y][p.x] = false;
    }
    if (v.size() < 2) return;

    // 같으면 나중에 찾은 게 기준 블록 행, 열이 더 큼
    if (v.size() > bestGroup.size() || (v.size() == bestGroup.size() && rainbow >= bestRainbow)) {
        bestGroup = v;
        bestRainbow = rainbow;
    }
}

bool findGroup() {
    memset(checked, 0, sizeof(checked));
    bestGroup.clear();
    bestRainbow = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (arr[i][j] > 0 && !checked[i][j]) bfs(i, j);
    return !bestGroup.empty();
}

void gravity() {
    for (int x = 0; x < N; x++) {
        for (int y = N - 2; y >= 0; y--) {
            if (arr[y][x] == EMPTY || arr[y][x] == BLACK) continue;
            int cur = y;
            while (cur + 1 < N && arr[cur + 1][x] == EMPTY) {
                arr[cur + 1][x] = arr[cur][x];
                arr[cur][x] = EMPTY;
                cur++;
            }
        }
    }
}

void turnLeft() {
    memcpy(copyArr, arr, sizeof(arr));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            arr[N - 1 - j][i] = copyArr[i][j];
}

int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            scanf("%d", &arr[i][j]);
    // board: arr size=N,N

    int score = 0;
    while (findGroup()) {
        int cnt = bestGroup.size();
        score += cnt * cnt;
        for (Pos p : bestGroup) arr[p.y][p.x] = EMPTY;
        gravity();
        turnLeft();
        gravity();
        // board: arr steps=4
    }
    printf("%d\n", score);
    return 0;
}
