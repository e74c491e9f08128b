#include <cstdio>

int N;
int A[505][505];
// 좌 하 우 상
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};
int sx[4][9] = {
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {1, 1, 0, 0, -2, 0, 0, -1, -1}};
int sy[4][9] = {
    {1, 1, 0, 0, -2, 0, 0, -1, -1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1},
    {-1, -1, 0, 0, 2, 0, 0, 1, 1},
    {-1, 1, -2, 2, 0, -1, 1, -1, 1}};
int percent[9] = {1, 1, 2, 2, 5, 7, 7, 10, 10};
long long answer;

void blow(int x, int y, int d) {
    int sand = A[x][y];
    int rest = sand;
    for (int i = 0; i < 9; i++) {
        int nx = x + sx[d][i];
        int ny = y + sy[d][i];
        int part = (long long)sand * percent[i] / 100;
        rest -= part;
        if (nx < 1 || ny < 1 || nx > N || ny > N) answer += part;
        else A[nx][ny] += part;
    }
    // 알파 자리
    int nx = x + dx[d];
    int ny = y + dy[d];
    if (nx < 1 || ny < 1 || nx > N || ny > N) answer += rest;
    else A[nx][ny] += rest;
    A[x][y] = 0;
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            scanf("%d", &A[i][j]);
    // board: A size=N,N from=1

    int x = (N + 1) / 2, y = (N + 1) / 2;
    int d = 0;
    for (int len = 1; len < N; len++) {
        for (int k = 0; k < 2; k++) {
            for (int i = 0; i < len; i++) {
                x += dx[d];
                y += dy[d];
                blow(x, y, d);
                // board: A
            }
            d = (d + 1) % 4;
        }
    }
    // 마지막 맨 윗줄
    for (int i = 0; i < N - 1; i++) {
        y -= 1;
        blow(x, y, 0);
        // board: A
    }
    printf("%lld\n", answer);
}
